"use client";

import clsx from "clsx";
import { type ComponentProps, type ReactNode, useState } from "react";
import { INPUT_CLASS } from "@/components/ui/fields";
import { formatPoints, parsePoints } from "@/domain/grading/points";
import type { Hundredths } from "@/domain/grading/rubric";

interface PointsInputProps extends Omit<
  ComponentProps<"input">,
  "value" | "onChange" | "min" | "max"
> {
  value: Hundredths | undefined;
  min?: Hundredths;
  max: Hundredths;
  /** Undefined while the field is empty or wrong; a wrong one stops its form from being sent. */
  onChange: (points: Hundredths | undefined) => void;
}

export function PointsInput({
  value,
  min = 0,
  max,
  onChange,
  className,
  ...props
}: PointsInputProps): ReactNode {
  const [typed, setTyped] = useState("");
  const read = (text: string): Hundredths | undefined => {
    const points = parsePoints(text);
    return points !== null && points >= min && points <= max ? points : undefined;
  };
  const text = read(typed) === value ? typed : value === undefined ? "" : formatPoints(value);
  const wrong = text.trim() !== "" && read(text) === undefined;
  const problem = `Saisissez un nombre de ${formatPoints(min)} à ${formatPoints(max)}, avec deux décimales au plus.`;
  return (
    <span className={clsx("inline-block w-18 shrink-0", className)}>
      <input
        inputMode={min < 0 ? "text" : "decimal"}
        autoComplete="off"
        {...props}
        ref={(input) => input?.setCustomValidity(wrong ? problem : "")}
        value={text}
        aria-invalid={wrong}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(read(target.value));
        }}
        className={clsx(
          INPUT_CLASS,
          "text-right tabular-nums aria-invalid:border-bad aria-invalid:bg-bad-soft",
        )}
      />
    </span>
  );
}
