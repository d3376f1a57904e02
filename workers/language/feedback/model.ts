import { loadTextModel, type TextModel } from '../../runtime/text-model';

let loaded: Promise<TextModel> | undefined;

export const feedbackModel = (): Promise<TextModel> => (loaded ??= loadTextModel('feedback'));
