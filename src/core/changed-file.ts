/** Paths are relative to the checked folder, and start with ".." outside it. */
export interface ChangedFile {
  /** Absent for a new file. */
  before?: string;
  /** Absent for a deleted file. */
  after?: string;
  /** Whichever there is, the newer first. */
  path: string;
  /** Empty where the file is absent. */
  oldText: string;
  newText: string;
}

export const pathsOf = (file: ChangedFile): string[] => [file.before, file.after].filter((each) => each !== undefined);
