/** Hears how far a long job has come: `done` steps of the `total` in one stage of it. */
export type Progress = (stage: string, done: number, total: number) => void;
