import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class TankTest {
    @Test
    void aNewTankIsEmpty() {
        assertEquals(0, new Tank(5).level());
    }
}
