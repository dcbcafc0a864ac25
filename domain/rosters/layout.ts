/** Which column holds what, as indexes from 0. */
export interface Layout {
  /** Missing when the list has no header, and the columns were guessed. */
  headerRow?: number;
  email: number;
  /** The first filled cell is read: « Nom d’usage » is often empty beside « Nom de naissance ». */
  firstName: number[];
  lastName: number[];
  fullName?: { column: number; lastFirst: boolean };
  studentNumber?: number;
  group?: number;
}
