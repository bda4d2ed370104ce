attribute vec3 next;
uniform float uTime;
uniform float uMorph;
uniform float uSwell;
varying float vGlow;
varying float vHue;

// Sines that bend each other: cheap, smooth, and never visibly repeating.
vec3 flow(vec3 p) {
	p += 0.55 * sin(p.yzx * 1.9 + uTime * 0.35);
	p += 0.3 * sin(p.zxy * 3.1 - uTime * 0.27);
	return sin(p.zxy * 3.2);
}

void main() {
	vec3 rest = mix(position, next, uMorph);
	vec3 drift = flow(rest);
	float loosened = sin(uMorph * 3.14159) * 0.3;
	vec4 seen = modelViewMatrix * vec4(rest + drift * (uSwell + loosened), 1.0);

	float nearness = smoothstep(-9.0, -5.6, seen.z);
	vGlow = (0.12 + 1.1 * nearness * nearness) * (0.7 + 0.3 * drift.y);
	vHue = smoothstep(-1.2, 1.2, drift.x * 0.7 + rest.y * 0.7);
	gl_Position = projectionMatrix * seen;
}
