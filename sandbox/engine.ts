import { QuickJSFFI } from "@jitl/quickjs-wasmfile-release-sync/ffi";
import { STACK_BYTES } from "./limits";
import { instantiate, type MemoryImage, type WasmInstance } from "./wasm";

type Ffi = QuickJSFFI;
type Value = ReturnType<Ffi["QTS_NewString"]>;

/** What the running code asks of its host. To stop it for good, throw. */
export interface EngineHooks {
  now(): number;
  receive(message: string): string | undefined;
  /** Timers are most of the traffic, so they cross as plain numbers. */
  setTimer(id: number, ms: number, repeats: boolean): void;
  tick(): void;
  outOfMemory(): void;
}

interface Pointers {
  runtime: ReturnType<Ffi["QTS_NewRuntime"]>;
  context: ReturnType<Ffi["QTS_NewContext"]>;
  /** The guest's one entry point. */
  dispatch: Value;
  /** Room for the arguments of a call. */
  scratch: number;
}

export interface Snapshot {
  memory: MemoryImage;
  pointers: Pointers;
}

const SEND = 1;
const SET_TIMER = 2;
const VALUE_BYTES = 8;
const EVAL_FLAGS = { script: 0, module: 1 };

/**
 * QuickJS, with strings and numbers as all that crosses. It uses the raw bindings because the
 * library's handles cannot outlive a restored memory, and cost more than the calls themselves.
 * Nothing is ever disposed of: the next restore wipes it.
 */
export class Engine {
  hooks: EngineHooks = {
    now: () => 0,
    receive: () => undefined,
    setTimer() {},
    tick() {},
    outOfMemory() {},
  };
  private wasm!: WasmInstance;
  private ffi!: Ffi;
  private pointers!: Pointers;

  static async create(module: WebAssembly.Module): Promise<Engine> {
    const engine = new Engine();
    engine.wasm = await instantiate(module, {
      now: () => engine.hooks.now(),
      outOfMemory: () => engine.hooks.outOfMemory(),
    });
    engine.connect();
    return engine;
  }

  private connect(): void {
    const { emscripten } = this.wasm;
    this.ffi = new QuickJSFFI(emscripten);
    const noModule = (): never => {
      throw new Error("The sandbox installs no module loader");
    };
    emscripten.callbacks = {
      callFunction: (_asyncify, _context, _this, _count, argv, which) => {
        if (which === SET_TIMER) {
          const number = (rank: number): number =>
            this.ffi.QTS_GetFloat64(this.pointers.context, (argv + rank * VALUE_BYTES) as Value);
          this.hooks.setTimer(number(0), number(1), number(2) === 1);
          return 0 as Value;
        }
        const reply = this.hooks.receive(this.read(argv as number as Value));
        return reply === undefined ? (0 as Value) : this.newString(reply);
      },
      shouldInterrupt: () => {
        this.hooks.tick();
        return 0;
      },
      freeHostRef() {},
      loadModuleSource: noModule,
      normalizeModule: noModule,
    };
  }

  /** `source` is a function that takes the two ways out, and returns the way in. */
  boot(source: string): void {
    const { ffi } = this;
    const runtime = ffi.QTS_NewRuntime();
    ffi.QTS_RuntimeSetMaxStackSize(runtime, STACK_BYTES);
    const context = ffi.QTS_NewContext(runtime, 0 as never);
    const scratch = this.wasm.emscripten._malloc(8);
    this.pointers = { runtime, context, scratch, dispatch: 0 as Value };
    const start = this.orThrow(this.evaluate(source, "sandbox", "script"));
    const send = ffi.QTS_NewFunction(context, "send", 1, false, SEND as never);
    const setTimer = ffi.QTS_NewFunction(context, "setTimer", 3, false, SET_TIMER as never);
    this.pointers.dispatch = this.orThrow(this.call(start, [send, setTimer]));
    ffi.QTS_RuntimeEnableInterruptHandler(runtime);
  }

  defineModule(name: string, source: string): void {
    this.orThrow(this.evaluate(source, name, "module"));
  }

  /** Runs a module, and hands the guest its promise, or else the error that kept it from starting. */
  runModule(name: string, source: string, message: (started: boolean) => string): void {
    const result = this.evaluate(source, name, "module");
    const error = this.ffi.QTS_ResolveException(this.pointers.context, result);
    this.call(this.pointers.dispatch, [this.newString(message(!error)), error || result]);
  }

  dispatch(message: string | number): void {
    const { context, dispatch } = this.pointers;
    const argument =
      typeof message === "number"
        ? this.ffi.QTS_NewFloat64(context, message)
        : this.newString(message);
    this.ffi.QTS_FreeValuePointer(context, this.call(dispatch, [argument]));
    this.ffi.QTS_FreeValuePointer(context, argument);
  }

  /** Runs promise reactions, and returns how many. */
  runJobs(most: number): number {
    const { runtime, context, scratch } = this.pointers;
    let done = 0;
    while (done < most && this.ffi.QTS_IsJobPending(runtime)) {
      const count = this.ffi.QTS_ExecutePendingJob(runtime, most - done, scratch as never);
      done += this.ffi.QTS_GetFloat64(context, count) || 1;
      this.ffi.QTS_FreeValuePointer(context, count);
    }
    return done;
  }

  /** QuickJS's own memory limit does not hold in this build, so the excess is taken out of play. */
  leaveFree(bytes: number): void {
    this.wasm.emscripten._malloc(Math.max(0, this.wasm.freeBytes() - bytes));
  }

  capture(): Snapshot {
    return { memory: this.wasm.capture(), pointers: this.pointers };
  }

  restore({ memory, pointers }: Snapshot): void {
    this.wasm.restore(memory);
    this.pointers = pointers;
  }

  private call(target: Value, values: Value[]): Value {
    const { context, scratch } = this.pointers;
    this.wasm.words.set(values, scratch / 4);
    const self = this.ffi.QTS_GetUndefined();
    return this.ffi.QTS_Call(context, target, self, values.length, scratch as never);
  }

  private evaluate(source: string, name: string, type: keyof typeof EVAL_FLAGS): Value {
    const { context } = this.pointers;
    return this.withBytes(source, (text, length) =>
      this.ffi.QTS_Eval(context, text, length, name, 0 as never, EVAL_FLAGS[type] as never),
    );
  }

  private orThrow(result: Value): Value {
    const error = this.ffi.QTS_ResolveException(this.pointers.context, result);
    if (error) throw new Error(`The guest library failed: ${this.read(error)}`);
    return result;
  }

  private newString(text: string): Value {
    return this.withBytes(text, (bytes) => this.ffi.QTS_NewString(this.pointers.context, bytes));
  }

  private read(value: Value): string {
    const { context } = this.pointers;
    const bytes = this.ffi.QTS_GetString(context, value);
    const text = this.wasm.emscripten.UTF8ToString(bytes as never);
    this.ffi.QTS_FreeCString(context, bytes);
    return text;
  }

  private withBytes(text: string, consume: (pointer: never, length: number) => Value): Value {
    const { emscripten } = this.wasm;
    const length = emscripten.lengthBytesUTF8(text);
    const pointer = emscripten._malloc(length + 1);
    emscripten.stringToUTF8(text, pointer as never, length + 1);
    const result = consume(pointer as never, length);
    emscripten._free(pointer);
    return result;
  }
}
