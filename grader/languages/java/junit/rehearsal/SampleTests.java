import java.util.*;

/** Uses what most tests use, so that a JVM's archive holds it. Whatever needs an absent library is cut out. */
public class SampleTests {
    static class Jupiter {
        @org.junit.jupiter.api.BeforeEach
        void prepare() {}

        @org.junit.jupiter.api.Test
        @org.junit.jupiter.api.DisplayName("Fails")
        void asserts() {
            org.junit.jupiter.api.Assertions.assertThrows(IllegalArgumentException.class, () -> Sample.words(""));
            org.junit.jupiter.api.Assertions.assertEquals(List.of(), Sample.words("one two"));
        }

        @org.junit.jupiter.params.ParameterizedTest
        @org.junit.jupiter.params.provider.ValueSource(strings = { "", "one" })
        void takes(String text) {
            for (int turn = 0; turn < 100; turn++) Sample.words(text);
        }
    }

    @org.junit.Test
    public void vintage() {
        org.junit.Assert.assertEquals(1, Sample.words("one two").size());
    }

    static class AssertJ {
        @org.junit.jupiter.api.Test
        void asserts() {
            org.assertj.core.api.Assertions.assertThat(Sample.words("one two")).containsExactly("one", "two");
            org.assertj.core.api.Assertions.assertThat(Map.of(1, 1.5)).isEqualTo(Map.of(1, 1.5));
            org.assertj.core.api.Assertions.assertThat(1.5).isEqualTo(1.5);
            org.assertj.core.api.Assertions.assertThat(1).isEqualTo(1);
            org.assertj.core.api.Assertions.assertThat(true).isTrue();
            org.assertj.core.api.Assertions.assertThatExceptionOfType(IllegalArgumentException.class)
                .isThrownBy(() -> Sample.words(""))
                .withMessage("There are no words.");
            org.assertj.core.api.Assertions.assertThat("one").isEqualTo("two");
        }
    }
}
