import { Account } from './Account';

export class CreditAccount extends Account {}
