import { messageOf } from "../../shared/run/endings.ts";
import { PageError } from "../page.ts";

/** For work that takes no signal, such as a DNS query or a page whose script never ends. */
export function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
	return new Promise((resolve, reject) => {
		work.then(resolve, reject);
		if (signal.aborted) reject(signal.reason);
		signal.addEventListener("abort", () => reject(signal.reason), { once: true });
	});
}

/** Runs one attempt within its time. It fails with a `PageError` that names the cause, unless the user interrupted. */
export async function attempt<Result>(
	seconds: number,
	interrupt: AbortSignal | undefined,
	work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
	const limit = AbortSignal.timeout(Math.ceil(seconds * 1000));
	const signal = AbortSignal.any(interrupt ? [interrupt, limit] : [limit]);
	try {
		return await untilAborted(work(signal), signal);
	} catch (error) {
		interrupt?.throwIfAborted();
		if (error instanceof PageError) throw error;
		if (limit.aborted) throw new PageError("passing", `it took more than ${seconds} s`);
		const { cause, code } = error as NodeJS.ErrnoException;
		if (code === "ECONNRESET") throw new PageError("passing", "the connection was closed before the reply was whole");
		throw new PageError("passing", messageOf(cause ?? error) || String(code));
	}
}
