/** A small site that meets every rule, with `body` and `css` added to it. */
export const site = (body = "", css = "", more = {}) => ({
	"index.html": `<!doctype html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="style.css">
<h1>Daily bread</h1><h2>Our loaves</h2>
${body}`,
	"style.css": `body { margin: 0; color: #222; background: #f6f0e4; }
h1 { font-size: 10vw; }
${css}`,
	...more,
});

/** The package.json of a site that was made from a starter, with a build that has nothing to do. */
export const FROM_STARTER = {
	"package.json": { scripts: { build: "true" }, lpi: { format: 1, starter: "editorial" } },
};
