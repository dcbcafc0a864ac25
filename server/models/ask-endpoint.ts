import OpenAI from "openai";
import { z } from "zod";
import { type ModelReply, type ModelRequest, TRANSFER_TOOL } from "@/domain/agents/model";

export interface Endpoint {
  baseUrl: string;
  model: string;
  apiKey: string;
}

type Question = Omit<ModelRequest, "agent" | "turn">;

export const MAX_REPLY_TOKENS = 2048;
export const MAX_REPLY_LENGTH = 20_000;

const completionSchema = z.object({
  choices: z.array(
    z.object({
      message: z.object({
        content: z.string().nullish(),
        tool_calls: z
          .array(z.object({ function: z.object({ name: z.string(), arguments: z.string() }) }))
          .nullish(),
      }),
    }),
  ),
});

function messagesOf({ system, messages }: Question): OpenAI.ChatCompletionMessageParam[] {
  // ADK puts each tool result right after its call. Mistral takes ids of nine characters only.
  const callId = (index: number): string => `call${String(index).padStart(5, "0")}`;
  const history = messages.map((message, index): OpenAI.ChatCompletionMessageParam => {
    const content = message.text;
    if (message.role === "tool") return { role: "tool", tool_call_id: callId(index - 1), content };
    if (message.role === "user" || !message.transferTo) return { role: message.role, content };
    const call = {
      name: TRANSFER_TOOL,
      arguments: JSON.stringify({ agentName: message.transferTo }),
    };
    return {
      role: "assistant",
      content: content || null,
      tool_calls: [{ id: callId(index), type: "function", function: call }],
    };
  });
  return [{ role: "system", content: system }, ...history];
}

function toolsOf({ transferTool, targets }: Question): OpenAI.ChatCompletionTool[] | undefined {
  if (!transferTool) return undefined;
  const agentName = { type: "string", enum: targets.map(({ name }) => name) };
  const parameters = { type: "object", properties: { agentName }, required: ["agentName"] };
  return [{ type: "function", function: { name: TRANSFER_TOOL, ...transferTool, parameters } }];
}

function readCompletion(completion: unknown): Omit<ModelReply, "durationMs"> {
  const message = completionSchema.parse(completion).choices[0]?.message;
  const text = message?.content?.trim().slice(0, MAX_REPLY_LENGTH) || undefined;
  const call = message?.tool_calls?.[0]?.function;
  if (!call) return { text };
  if (call.name !== TRANSFER_TOOL)
    return { error: "Le modèle a appelé un outil qui n’existe pas." };
  const { agentName } = z.object({ agentName: z.string() }).parse(JSON.parse(call.arguments));
  return { text, transferTo: agentName.slice(0, 100) };
}

/** Never the provider's own words: some of them quote the key. */
function describeFailure(error: unknown): string {
  if (error instanceof OpenAI.APIConnectionError) return "Le service du modèle est injoignable.";
  if (!(error instanceof OpenAI.APIError)) return "La réponse du modèle est illisible.";
  switch (error.status) {
    case 401:
    case 403:
      return `Le service du modèle refuse la clé (${error.status}). L’administration doit la vérifier.`;
    case 404:
      return "Le service ne connaît pas ce modèle ou cette adresse (404). L’administration doit les vérifier.";
    case 429:
      return "Le service du modèle reçoit trop de demandes, ou son quota est épuisé (429). Réessayez dans un instant.";
    default:
      return `Le service du modèle a répondu par une erreur (${error.status}).`;
  }
}

/** A time-out gives an empty reply that took all of `remainingMs`. */
export async function askEndpoint(
  endpoint: Endpoint,
  request: Question,
  remainingMs: number,
): Promise<ModelReply> {
  // Each option left out would be read from the OPENAI_* variables of the environment.
  const client = new OpenAI({
    baseURL: endpoint.baseUrl,
    apiKey: endpoint.apiKey || "none",
    adminAPIKey: null,
    organization: null,
    project: null,
    logLevel: "off",
    // A call is counted against a budget, so it is made once.
    maxRetries: 0,
    fetchOptions: { redirect: "error" },
  });
  const started = performance.now();
  // The client's own time-out stops at the headers, and would wait for a stalled body.
  const signal = AbortSignal.timeout(Math.ceil(remainingMs));
  try {
    const completion = await client.chat.completions.create(
      {
        model: endpoint.model,
        messages: messagesOf(request),
        tools: toolsOf(request),
        max_completion_tokens: MAX_REPLY_TOKENS,
      },
      { signal },
    );
    return { ...readCompletion(completion), durationMs: performance.now() - started };
  } catch (error) {
    if (signal.aborted) return { durationMs: remainingMs };
    return { error: describeFailure(error), durationMs: performance.now() - started };
  }
}
