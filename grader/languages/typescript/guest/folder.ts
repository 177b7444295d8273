/** Where the submission seems to lie. */
export const WORKING_FOLDER = '/submission';
