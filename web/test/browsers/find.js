import { execFileSync } from "node:child_process";

/** The program that an environment variable names, or else the first of `names` on the PATH. */
export function findProgram(variable, ...names) {
  const look = (name) => execFileSync("sh", ["-c", 'command -v "$0" || true', name]).toString().trim();
  const path = process.env[variable] ?? names.map(look).find(Boolean);
  if (!path) throw new Error(`install ${names[0]}, or name it in ${variable}`);
  return path;
}
