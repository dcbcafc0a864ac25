import { bundleUrl } from "@/components/bundle-url";
import type { Report } from "@/domain/reports/report";
import { stoppedReport } from "@/domain/reports/stopped-report";
import type { PlaygroundSettings } from "@/domain/reports/timeline";
import type { RunRequest, WorkerReply } from "@/domain/reports/worker-messages";

/** Longer than on the server, since a student's machine may be slow and gets no second try. */
const WALL_CLOCK_MS = 1800;

/** Runs an exercise's visible checks in a worker. Once it has run, it needs no network. */
export class BrowserRunner {
  hasPlayground = false;
  private readonly path: string;
  private checksUrl: string | undefined;
  private worker: Worker | undefined;
  private last: Promise<unknown> = Promise.resolve();

  constructor(checksPath: string) {
    this.path = checksPath;
  }

  run(source: string, playground?: PlaygroundSettings): Promise<Report> {
    const run = this.last.then(async () =>
      this.ask({ checksUrl: await this.locateChecks(), source, playground }),
    );
    this.last = run.catch(() => this.close());
    return run;
  }

  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** The versioned address stays in the browser's cache, where a new worker finds it offline. */
  private async locateChecks(): Promise<string> {
    if (this.checksUrl) return this.checksUrl;
    const response = await fetch(this.path);
    if (!response.ok) throw new Error(`The checks were refused: ${response.status}`);
    await response.blob();
    return (this.checksUrl = response.url);
  }

  private ask(request: RunRequest): Promise<Report> {
    const worker = (this.worker ??= new Worker(bundleUrl("sandbox-worker"), { type: "module" }));
    let backstop: ReturnType<typeof setTimeout> | undefined;
    return new Promise<Report>((resolve, reject) => {
      const stop = (): void => {
        this.close();
        resolve(stoppedReport(""));
      };
      worker.onerror = () => reject(new Error("The worker did not load"));
      worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
        if (data.kind === "started") backstop = setTimeout(stop, WALL_CLOCK_MS);
        if (data.kind === "failed") {
          this.checksUrl = undefined;
          reject(new Error("The worker could not run the checks"));
        }
        if (data.kind !== "report") return;
        this.hasPlayground = data.hasPlayground;
        resolve(data.report);
      };
      worker.postMessage(request);
    }).finally(() => clearTimeout(backstop));
  }
}
