/** Something that a task needed and this machine does not have. No change to the code supplies it. */
export interface Lack {
  /** "nothing answers on port 5432". Failures with the same one have one cause. */
  cause: string;
  remedy: string;
  /** Any other finding of the task may follow from it. */
  spoilsRest?: boolean;
}
