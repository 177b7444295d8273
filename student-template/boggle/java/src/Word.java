public class Word {
    // TODO: a word is spelt by tiles and is worth points.
}
