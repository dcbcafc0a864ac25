// @ts-expect-error Monaco ships its worker without types.
import { TypeScriptWorker } from "monaco-editor/languages/features/typescript/ts.worker";
// Monaco embeds this release of TypeScript, less its translations.
import french from "typescript-5/lib/fr/diagnosticMessages.generated.json";

// The worker is the language service's host, which is asked for the messages.
Object.assign(TypeScriptWorker.prototype, { getLocalizedDiagnosticMessages: () => french });
