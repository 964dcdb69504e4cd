/** The last resort that a blocking finding offers. An agent is given other words in its place. */
export const HOW_TO_APPROVE = "have a person approve the change, with the label zero-check-approved or with --approved";
