import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type OpenAI from "openai";

export type ChatRequest = OpenAI.ChatCompletionCreateParams;
type Respond = (request: ChatRequest, response: http.ServerResponse) => void;

export function send(response: http.ServerResponse, status: number, body: unknown) {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** Typed by the client library, so that the mock keeps to the API's documented shape. */
export function completion(
  content: string | null,
  transferArguments?: string,
): OpenAI.ChatCompletion {
  const call = { name: "transfer_to_agent", arguments: transferArguments ?? "" };
  const tool_calls: OpenAI.ChatCompletionMessageToolCall[] | undefined = transferArguments
    ? [{ id: "call_1", type: "function", function: call }]
    : undefined;
  return {
    id: "chatcmpl-1",
    object: "chat.completion",
    created: 0,
    model: "maquette",
    choices: [
      {
        index: 0,
        finish_reason: tool_calls ? "tool_calls" : "stop",
        logprobs: null,
        message: { role: "assistant", content, refusal: null, tool_calls },
      },
    ],
  };
}

/** Hands over whenever the verificateur is on offer, whatever the message says. */
const handOver: Respond = (request, response) => {
  const offered = JSON.stringify(request.tools ?? []).includes("verificateur");
  const reply = offered
    ? completion(null, '{"agentName":"verificateur"}')
    : completion("Avis de la maquette.");
  send(response, 200, reply);
};

/** A chat-completions service on loopback. */
export async function startMockModel() {
  const received: { path?: string; authorization?: string; body: ChatRequest }[] = [];
  const server = http.createServer(async (request, response) => {
    const body = (await json(request)) as ChatRequest;
    received.push({ path: request.url, authorization: request.headers.authorization, body });
    mock.respond(body, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const mock = {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    received,
    respond: handOver,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return mock;
}
