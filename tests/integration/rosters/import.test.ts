import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { db } from "@/server/db/client";
import { dumpDatabase } from "../../support/dump-database";
import { makeClass } from "../../support/factories";
import { useFreshDatabase } from "../../support/fresh-database";
import { runPupitre } from "../../support/run-pupitre";

const database = useFreshDatabase();

test("the command reads a list with no database, enrols it once, and exports it", async () => {
  const { sessionId, instructor } = await makeClass({ students: 0 });
  const file = path.join(database.env.PUPITRE_DATA_DIR, "liste.csv");
  fs.writeFileSync(
    file,
    `Nom;Prénom;Mail;Matricule\nRoy;Inès;Ines@Ecole.example;007\nMoi;;${instructor.email}\nSans;Adresse`,
  );
  const roster = (...args: string[]) => runPupitre(["roster", file, ...args], database.env);

  const alone = await runPupitre(["roster", file, "--dry-run", "--json"], {
    DATABASE_URL: "file:/absent/x.db",
  });
  expect(JSON.parse(alone.stdout)).toMatchObject({
    students: [
      { email: "ines@ecole.example", firstName: "Inès", lastName: "Roy", studentNumber: "007" },
      {},
    ],
    problems: [{ row: 4 }],
  });
  expect(await roster()).toMatchObject({ status: 2 });
  await roster("--session", sessionId, "--dry-run");
  expect(await db().enrollment.count()).toBe(0);

  expect((await roster("--session", sessionId)).stdout).toMatch(
    /1\snouveau compte, 1\senseignant écarté/,
  );
  const once = await dumpDatabase();
  expect((await roster("--session", sessionId)).stdout).toMatch(/1\sdéjà inscrit/);
  expect(await dumpDatabase()).toEqual(once);

  const out = `${file}.notes`;
  await runPupitre(["export", sessionId, "--format", "moodle", "--out", out], database.env);
  expect(fs.readFileSync(out, "utf8")).toContain("Roy,Inès,ines@ecole.example,007,,-,");

  fs.writeFileSync(file, "Nom;Prénom\nRoy;Inès");
  expect(await roster("--dry-run", "--json")).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("Aucune colonne"),
  });
});
