/** First come, first served, for `width` jobs at once. A job may ask to run alone. */
export class Turns {
  private readonly width: number;
  private readonly waiting: { places: number; start: () => void }[] = [];
  private taken = 0;

  constructor(width: number) {
    this.width = width;
  }

  async take<Value>(alone: boolean, job: () => Promise<Value>): Promise<Value> {
    const places = alone ? this.width : 1;
    await new Promise<void>((start) => {
      this.waiting.push({ places, start });
      this.admit();
    });
    try {
      return await job();
    } finally {
      this.taken -= places;
      this.admit();
    }
  }

  private admit(): void {
    for (
      let next = this.waiting[0];
      next && this.taken + next.places <= this.width;
      next = this.waiting[0]
    ) {
      this.waiting.shift();
      this.taken += next.places;
      next.start();
    }
  }
}
