import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Static, Type } from "typebox";
import { readJson, writeJson } from "../json-file.ts";
import { usage } from "../subcommand.ts";
import type { AgentName } from "./agents.ts";
import type { ArmName } from "./arms.ts";
import { fingerprint, type Task } from "./tasks.ts";

export interface Cell {
	task: Task;
	agent: AgentName;
	arm: ArmName;
	repeat: number;
}

const ConditionsSchema = Type.Object({
	model: Type.String(),
	window: Type.Integer(),
	thinking: Type.String(),
	seed: Type.Integer(),
	maxTurns: Type.Integer(),
	maxTokens: Type.Integer(),
	timeoutSec: Type.Integer(),
	correctiveRounds: Type.Integer(),
});
/** What must be the same for cells to be comparable. */
export type Conditions = Static<typeof ConditionsSchema>;

const ManifestSchema = Type.Object({
	version: Type.Literal(1),
	conditions: ConditionsSchema,
	/** Each task's fingerprint. */
	tasks: Type.Record(Type.String(), Type.String()),
});

const ResultSchema = Type.Object({
	version: Type.Literal(1),
	task: Type.String(),
	agent: Type.String(),
	arm: Type.String(),
	repeat: Type.Integer(),
	passed: Type.Boolean(),
	checkPassed: Type.Boolean(),
	outOfScope: Type.Array(Type.String()),
	oracleOutput: Type.String(),
	/** Whether the last round ended as finished work does, with exit 0. */
	completed: Type.Boolean(),
	claimedDone: Type.Boolean(),
	hitLimit: Type.Boolean(),
	rounds: Type.Integer(),
	tokens: Type.Object({ prompt: Type.Number(), cached: Type.Number(), output: Type.Number() }),
	durationMs: Type.Number(),
});
export type CellResult = Static<typeof ResultSchema>;

export const cellName = ({ task, agent, arm, repeat }: Cell): string => `${task.name}/${agent}-${arm}-${repeat}`;
export const cellFolder = (out: string, cell: Cell): string => join(out, "cells", cellName(cell));
const resultPath = (out: string, cell: Cell): string => `${cellFolder(out, cell)}.json`;
const manifestPath = (out: string): string => join(out, "bench.json");

export const saveResult = (out: string, cell: Cell, result: CellResult): void =>
	writeJson(resultPath(out, cell), result);

export const readResult = (out: string, cell: Cell): CellResult | undefined =>
	existsSync(resultPath(out, cell)) ? readJson(resultPath(out, cell), ResultSchema) : undefined;

export function readConditions(out: string): Conditions {
	if (!existsSync(manifestPath(out))) throw usage(`${out} holds no benchmark. Name its folder with --out.`);
	return readJson(manifestPath(out), ManifestSchema).conditions;
}

/** Starts a results folder, or makes sure that new cells will be comparable with those that it holds. */
export function claimFolder(out: string, conditions: Conditions, tasks: Task[]): void {
	const prints = Object.fromEntries(tasks.map((task) => [task.name, fingerprint(task)]));
	const earlier = existsSync(join(out, "cells"))
		? readJson(manifestPath(out), ManifestSchema)
		: { conditions, tasks: prints };
	const differences = [
		...(Object.keys(conditions) as (keyof Conditions)[])
			.filter((key) => earlier.conditions[key] !== conditions[key])
			.map((key) => `${key} was ${earlier.conditions[key]} and is now ${conditions[key]}`),
		...tasks
			.filter(({ name }) => (earlier.tasks[name] ?? prints[name]) !== prints[name])
			.map(({ name }) => `the task ${name} has changed`),
	];
	if (differences.length > 0) {
		throw usage(
			`The results in ${out} cannot be continued: ${differences.join("; ")}. Name another folder with --out.`,
		);
	}
	writeJson(manifestPath(out), { version: 1, conditions, tasks: { ...earlier.tasks, ...prints } });
}
