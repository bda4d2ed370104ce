import { existsSync, globSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { getAgentDir } from "@earendil-works/pi-coding-agent";
import { GLOB, isExact, isUnknown, NAME, shown } from "../shared/commands/values.ts";
import { isNoProject, isWithin, realPlace } from "../shared/disk/places.ts";
import type { Effect } from "./effects.ts";

/** The real paths that decisions turn on. */
export interface Places {
	project: string;
	home: string;
	ssh: string;
	agent: string;
	temps: string[];
	/** The files that say what the model may do. */
	settings: string[];
}

export function placesOf(cwd: string, home = homedir(), agent = getAgentDir()): Places {
	const settings = [agent, join(cwd, ".pi")].flatMap((folder) =>
		["lpi.json", "settings.json", "trust.json"].map((name) => join(folder, name)),
	);
	return {
		project: realPlace(cwd),
		home: realPlace(home),
		ssh: realPlace(join(home, ".ssh")),
		agent: realPlace(agent),
		temps: [tmpdir(), "/tmp", "/var/tmp", "/dev/shm"].map((path) => realPlace(path)),
		// A settings file that is a link can be replaced as well as written through.
		settings: settings.flatMap((path) => [realPlace(path), entryPlace(path)]),
	};
}

const entryPlace = (path: string): string => join(realPlace(dirname(path)), basename(path));

/** Name by name, since the shell goes through links to folders and `globSync` does not. */
export const matchesOf = (pattern: string): string[] =>
	pattern.split("/").reduce(
		(folders, name) => {
			if (!name.includes(GLOB)) return folders.map((folder) => `${folder}/${name}`);
			const glob = name.replaceAll(GLOB, "").replace(/\*+/g, "*");
			return folders
				.filter((folder) => existsSync(`${folder}/.`))
				.flatMap((folder) => globSync(glob, { cwd: realPlace(folder) }).map((match) => `${folder}/${match}`));
		},
		[""],
	);

/** `folder/*` is all that matters of a folder. */
const wholeOf = (place: string): string => place.replace(/(\/(\uE003\*|\uE004)+)+$/, "") || "/";

/** The places that an effect reaches: the path as it is written, and what its wildcards match now. */
export function reach({ action, path }: Effect): string[] {
	if (isUnknown(path)) return [path];
	if (/^\/dev\/(null|zero|full|tty|std(in|out|err)|(fd|tcp|udp)\/.*)$|^\/proc\/self\/fd\//s.test(path)) return [];
	const matches = path.includes(GLOB) ? matchesOf(path) : [];
	const followsLink = action === "read" || action === "write" || path.endsWith("/");
	return [path, ...matches].map((each) => (followsLink ? realPlace(each) : entryPlace(each)));
}

export function isTemporary(place: string, { temps, home, project }: Places): boolean {
	if (isWithin(project, place) && !temps.includes(project)) return false;
	// The home folder may lie in a temp folder, and a temp folder in it.
	const isScratch = (temp: string) => !isWithin(home, place) || (temp !== home && isWithin(home, temp));
	return temps.some((temp) => place !== temp && isWithin(temp, place) && isScratch(temp));
}

/** Lock files, hooks, messages and local rules are what people do change in `.git`. */
const isHistory = (inProject: string): boolean =>
	/(^|\/)\.git(\/|$)/.test(inProject) && !/\.git\/((hooks|info)\/|config$|\w+MSG$|.*\.lock$)/.test(inProject);

/** Why changing this place needs a yes. */
export function changeRisk(action: Effect["action"], place: string, places: Places): string | undefined {
	const { project, home, temps } = places;
	const removes = action === "delete" || action === "wipe";
	const verb = removes ? "deletes" : "writes to";
	if (isUnknown(place)) return `${verb} a path that is known only once it runs`;

	const whole = action === "wipe" ? wholeOf(place) : place;
	if (action === "wipe" && isWithin(whole, home)) return "deletes the home folder";
	if (action === "wipe" && isWithin(whole, project)) return "deletes the whole project";
	if (isTemporary(whole, places) || (!removes && temps.includes(place) && place !== home)) return;
	const inNestedHome = isWithin(project, home) && !isNoProject(project, home) && isWithin(home, place);
	if (!isWithin(project, place) || inNestedHome) return `${verb} ${shown(place)}, outside the project`;
	const inProject = relative(project, place);
	// As in `git clone … a && rm -rf a/.git`.
	const isNew = /.\/\.git$/.test(inProject) && isExact(place) && !existsSync(dirname(place));
	if (isHistory(inProject) && !isNew) return `${verb} ${shown(place)}, the repository's history`;
	// Started in the home folder, lpi has all the user's files for a project, and no undo.
	const personal = removes ? existsSync(place) || !isExact(place) : relative(home, place).startsWith(".");
	if (isNoProject(project, home) && personal) return `${verb} ${shown(place)}, and ${project} is no project folder`;
}

/** Whether this would change the files that hold the permissions. */
export function changesSettings(action: Effect["action"], place: string, { settings }: Places): boolean {
	if (action === "read") return false;
	// `find -name lpi.json` reaches it at any depth.
	const found = (file: string) =>
		place.includes(NAME) && basename(place) === "lpi.json" && isWithin(dirname(place.split(NAME)[0] + NAME), file);
	const holds = (file: string) => action === "wipe" && isWithin(wholeOf(place), file) && existsSync(file);
	return settings.some((file) => file === place || holds(file) || found(file));
}
