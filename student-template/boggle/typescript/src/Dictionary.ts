export class Dictionary {
  // TODO: a dictionary reads dictionary.txt and says whether some text is a word.
}
