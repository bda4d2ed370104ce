#!/bin/sh
# The root package's `prepare` script.
set -e

case $npm_config_user_agent in
pnpm/*)
	node packages/fork/src/cli.ts prepare
	husky
	;;
*)
	# npm is installing lpi from a git URL, and packs dist/lpi next. Its global mode must not reach the build.
	unset npm_config_global npm_config_prefix npm_config_location
	npx --yes "$(node --print 'require("./package.json").packageManager')" run build
	;;
esac
