/** Pages of Debian's `python3-doc` and `sqlite3-doc`, each with goals and a few words of the passage that answers. */
export const QUESTIONS: Record<string, [goal: string, answer: string][]> = {
	"python3/html/library/datetime.html": [
		["strftime code for day of the year", "`%j`"],
		["largest year allowed", "`9999`"],
		["convert a timedelta to seconds", "total number of seconds contained"],
	],
	"python3/html/library/subprocess.html": [
		["what happens when the timeout of run expires", "child process will be killed and waited for"],
		["is shell=True a security risk", "shell injection"],
	],
	"python3/html/library/stdtypes.html": [
		["are dictionaries ordered", "Dictionaries preserve insertion order"],
		["remove a prefix from a string", "string[len(prefix):]"],
		["limit on digits when converting int to str", "4300"],
	],
	"python3/html/library/re.html": [
		["make the dot match newlines", "match any character at all, including a newline"],
		["syntax of a named group", "(?P<name>...)"],
	],
	"sqlite3/limits.html": [
		["default maximum number of columns", "is 2000"],
		["how many tables can a join have", "64 tables"],
	],
	"sqlite3/pragma.html": [
		["default cache size", "-2000"],
		["are foreign keys enforced by default", "default setting for foreign key enforcement is OFF"],
	],
	"sqlite3/wal.html": [
		["does WAL work on a network drive", "does not work over a network filesystem"],
		["when does an automatic checkpoint happen", "1000 pages"],
	],
};
