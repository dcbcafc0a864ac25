import type { LlmRequest } from "@google/adk";
import { type ModelRequest, type PromptMessage, TRANSFER_TOOL } from "@/domain/agents/model";
import type { ModelCall } from "@/domain/agents/trace";

export type Prompt = Pick<ModelRequest, "system" | "messages" | "transferTool">;

function messageOf({ role, parts = [] }: LlmRequest["contents"][number]): PromptMessage {
  const response = parts.find((part) => part.functionResponse)?.functionResponse;
  if (response) return { role: "tool", text: JSON.stringify(response.response) };
  const text = parts.flatMap((part) => part.text ?? []).join("\n");
  if (role === "user") return { role, text };
  const target = parts.find((part) => part.functionCall)?.functionCall?.args?.agentName;
  return { role: "assistant", text, transferTo: typeof target === "string" ? target : undefined };
}

export function promptOf({ config, contents, toolsDict }: LlmRequest): Prompt {
  const tool = toolsDict[TRANSFER_TOOL];
  return {
    system: typeof config?.systemInstruction === "string" ? config.systemInstruction : "",
    messages: contents.map(messageOf),
    transferTool: tool && { description: tool.description },
  };
}

function blocksOf({ system, transferTool, messages }: Prompt): string[] {
  return [system + (transferTool?.description ?? ""), ...messages.map(({ text }) => text)];
}

/** A provider's cache only serves the unchanged start of a prompt. */
export function measurePrompt(prompt: Prompt, previous: Prompt | undefined): ModelCall["prompt"] {
  const blocks = blocksOf(prompt);
  const known = previous ? blocksOf(previous) : [];
  const changed = blocks.findIndex((block, index) => block !== known[index]);
  const size = blocks.join("").length;
  return { size, reused: changed === -1 ? size : blocks.slice(0, changed).join("").length };
}
