export { checkReport, type CheckReportOptions } from './check-report';
export { classSummary, type ClassSummaryOptions } from './class-summary';
