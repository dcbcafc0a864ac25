import { randomBytes } from "node:crypto";
import type { Actor, Role } from "@/domain/accounts";
import { hashPassword } from "@/server/auth/passwords";
import { db } from "@/server/db/client";
import { fold } from "@/domain/fold";

const STUDENTS = `Léa Marchand, Yanis Belkacem, Manon Riou, Tom Vasseur, Aïcha Sow, Hugo Perrin,
  Clara Nguyen, Mathis Lopez, Jade Colin, Noé Fabre, Sarah Haddad, Enzo Guérin,
  Louise Aubry, Karim Ziani, Zoé Lemaire, Gabriel Costa, Fatou Camara, Jules Renard,
  Maëlle Le Goff, Adam Cohen, Éva Morel, Théo Barbier, Lina Tran, Raphaël Dupuis`;

export interface DemoPeople {
  admin: Actor;
  instructor: Actor;
  students: Actor[];
  password: string;
}

export async function inventPeople(): Promise<DemoPeople> {
  const password = randomBytes(12).toString("hex");
  const passwordHash = await hashPassword(password);
  function invent(role: Role, name: string): Promise<Actor> {
    const [firstName = "", ...rest] = name.split(" ");
    const email = `${fold(name).replaceAll(" ", ".")}@example.org`;
    return db().user.create({
      data: { role, firstName, lastName: rest.join(" "), email, passwordHash },
    });
  }
  return {
    password,
    admin: await invent("admin", "Claire Dumont"),
    instructor: await invent("instructor", "Paul Verdier"),
    students: await Promise.all(STUDENTS.split(/,\s+/).map((name) => invent("student", name))),
  };
}
