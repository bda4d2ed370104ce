import type { Reply } from "./http.ts";
import type { ChatBody } from "./wire.ts";

export type ServerKind =
	"lemonade" | "llama-swap" | "llama-server" | "vllm" | "lmstudio" | "ollama" | "openai-compatible";

export type Env = Record<string, string | undefined>;

export interface Address {
	/** The server's root, with no `/v1` and no trailing slash. */
	url: string;
	key?: string;
}

/** A chat model, as its server describes it. A fact that the server does not give is left out. */
export interface ServedModel {
	id: string;
	/** The checkpoint or architecture behind an id that may be an alias. */
	origin?: string;
	/** Whether a request for it loads nothing. */
	loaded: boolean;
	/** The server passes its requests on to a hosted service. */
	cloud?: boolean;
	window: number;
	/** Where `window` came from, as a phrase for the user. */
	windowSource: string;
	/** The longest window that the model was trained for. */
	maxWindow?: number;
	vision?: boolean;
	tools?: boolean;
	thinks?: boolean;
	/** The source of its Jinja chat template. */
	template?: string;
	parameters?: number;
	/** How many full windows the server can work on at once. */
	slots?: number;
	/** The sampling fields that the server has a setting of its own for. */
	ownSampling?: string[] | "all";
	/** A backend worth naming, such as MTP or FLM. */
	backend?: string;
	/** Some facts are guesses, until the adapter has inspected it or, failing that, loaded it. */
	sketchy?: boolean;
}

export interface Server extends Address {
	kind: ServerKind;
	models: ServedModel[];
}

/** An entry of `/v1/models`. Each adapter adds the fields of its own server. */
export interface Listed {
	id: string;
	owned_by?: string;
}

/** What lpi knows about one kind of server. Only `load` and `chat` may make the server load anything. */
export interface Adapter {
	title: string;
	ports: number[];
	/** The address that this server's own environment variables name. */
	addressIn?(env: Env): string | undefined;
	keyVariable?: string;
	/** Whether a 401 is this server's. */
	ownsDenial?(denial: Reply, url: string): boolean;
	recognises(listed: Listed[], address: Address, reply: Reply): boolean | Promise<boolean>;
	models(listed: Listed[], address: Address): ServedModel[] | Promise<ServedModel[]>;
	/** Completes a sketchy model. Undefined if it turns out not to be a chat model. */
	inspect?(address: Address, model: ServedModel): Promise<ServedModel | undefined>;
	/** Loads a model, at `window` if one is given, and returns once it is ready. */
	load?(address: Address, model: ServedModel, window?: number, signal?: AbortSignal): Promise<void>;
	/** Whether it is at work on any request now. */
	isBusy?(address: Address, model: ServedModel): Promise<boolean>;
	/** How the window changes: with each request, by loading again, or only by what the sentence tells the user. */
	resize: "request" | "reload" | ((window: number) => string);
	/** What to do when it has no chat model. */
	howToAddModel: string;
	/** Thinking is set by the top-level `reasoning_effort`: for all models, or for those that always think. */
	effortField?: "all" | "always";
	budgetField?: "thinking_budget_tokens" | "thinking_token_budget";
	/** Its spelling of `repeat_penalty`. */
	penaltyField?: string;
	reportsCache: boolean;
	/** It ends a reply at the window, so the output limit need not fit. */
	stopsAtWindow?: boolean;
	/** It may answer nothing else while it reads a prompt. */
	deafWhileBusy?: boolean;
	/** Added to every chat request. */
	chatFields?: Record<string, unknown>;
	/** For a server whose `/v1/chat/completions` is unfit: sends the request its own way, and gives OpenAI's events. */
	chat?(address: Address, body: ChatBody, options: ChatOptions): Promise<AsyncIterable<Uint8Array>>;
}

export interface ChatOptions {
	window: number;
	/** The model takes a level of effort, and has no switch. */
	levels: boolean;
	headers: Record<string, string>;
	signal: AbortSignal;
}
