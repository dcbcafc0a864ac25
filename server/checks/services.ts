import type { Services } from "@/sandbox/checks";

/** Platform code that checks may ask for, such as a runtime too heavy to load in advance. */
export const SERVICES: Services = {
  agents: async () => (await import("../agents/agents-service")).agentsService,
};
