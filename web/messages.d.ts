// What thinking.js and worker.js say to each other. crates/worker writes questions and answers.

export type ToWorker = { id: number; question: string } | { cancel: number };
export type FromWorker = { id: number; answer: string } | { notLoaded: string };
