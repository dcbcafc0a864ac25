/** The first signal lets the writes in flight finish. npm repeats it, so later ones are ignored. */
export function stopOnSignal(stop: () => Promise<void>): void {
  let stopping = false;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      if (stopping) return;
      stopping = true;
      console.log("Arrêt de Pupitre…");
      void stop().then(() => process.exit(0));
    });
  }
}
