export const STEPS = ['questions', 'print', 'scan', 'mark', 'results'] as const;
export type Step = (typeof STEPS)[number];

export const stepPath = (testId: string, step: Step): string => `/tests/${testId}/${step}`;
export const answersPath = (testId: string): string => `/tests/${testId}/scan/answers`;
export const sheetPath = (testId: string, scanId: string): string => `/tests/${testId}/mark/${scanId}`;
export const questionPath = (testId: string, questionId: string): string =>
  `/tests/${testId}/questions/${questionId}`;
export const markingPath = (testId: string, questionId: string): string =>
  `/tests/${testId}/mark/${questionId}`;
export const classPath = (classId: string): string => `/classes/${classId}`;
export const SETTINGS_PATH = '/settings';
