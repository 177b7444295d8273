export * from '../../languages/typescript/jest';
