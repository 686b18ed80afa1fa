import { jest } from "@jest/globals";
import { Command } from "commander";

/** Runs one command without starting a process, and returns what it printed. A wrong call rejects. */
export async function outputOf(addCommand: (program: Command) => void, ...args: string[]): Promise<string> {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  addCommand(program);
  const write = jest.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    await program.parseAsync(args, { from: "user" });
    return write.mock.calls.map(([text]) => text).join("");
  } finally {
    write.mockRestore();
  }
}
