# The image of `lpi box`. The build context is a folder that holds the Linux binary as `lpi`:
#   podman build -f Containerfile -t lpi dist
FROM docker.io/library/node:26-bookworm-slim

RUN apt-get update \
	&& apt-get install -y --no-install-recommends \
		ca-certificates chromium curl fd-find ffmpeg fonts-dejavu-core git procps python3 ripgrep socat tini \
	&& rm -rf /var/lib/apt/lists/* \
	# The base image gives uid 1000 to a user of its own.
	&& userdel --remove node \
	&& useradd --create-home --uid 1000 lpi \
	&& ln -s lpi /usr/local/bin/orn \
	# Chromium's own sandbox needs privileges that the container does not have.
	&& echo 'export CHROMIUM_FLAGS="$CHROMIUM_FLAGS --no-sandbox"' > /etc/chromium.d/box

USER lpi
ENV HOME=/home/lpi LANG=C.UTF-8
WORKDIR /workspace
ENTRYPOINT ["tini", "--"]
CMD ["lpi"]

# Last, so that a new lpi rebuilds only this layer.
COPY lpi /usr/local/bin/lpi
