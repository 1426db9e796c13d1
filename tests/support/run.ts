import { spawnSync } from "node:child_process";

/** Runs a program in a folder and gives what it printed. A failure throws, with all its output. */
export function run(folder: string, program: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    encoding: "utf8",
    timeout: 280_000,
  });
  if (status === 0) return stdout.trim();
  throw new Error(`${program} ${args.join(" ")} failed:\n${error ?? stdout + stderr}`);
}
