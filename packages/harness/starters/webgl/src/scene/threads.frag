uniform vec3 uAccent;
uniform vec3 uTone;
varying float vGlow;
varying float vHue;

void main() {
	gl_FragColor = vec4(mix(uTone, uAccent, vHue), vGlow);
	#include <colorspace_fragment>
}
