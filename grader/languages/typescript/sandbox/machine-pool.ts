import { Machine } from './machine';

/** Keeps machines between programs, since loading the guest code costs far more than wiping it. */
export class MachinePool {
  private idle: Machine[] = [];

  async take(megabytes: number): Promise<Machine> {
    this.idle = this.idle.filter((machine) => machine.megabytes === megabytes);
    const machine = this.idle.pop();
    await machine?.restore();
    return machine ?? Machine.create(megabytes);
  }

  give(machine: Machine): void {
    this.idle.push(machine);
  }

  clear(): void {
    this.idle = [];
  }
}
