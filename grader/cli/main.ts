#!/usr/bin/env node
import { checkCommand } from './check';
import { runCli } from './run-cli';
import { verifyCommand } from './verify';

void runCli((parser) => parser.command(checkCommand).command(verifyCommand));
