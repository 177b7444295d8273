import { Account } from './Account';

export class CreditAccount extends Account {
  constructor(private readonly limit: number) {
    super(0);
  }

  protected override available(): number {
    return super.available() + this.limit;
  }
}
