import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class TankTest {
    private final Tank tank = new Tank(5);

    @Test
    void pouringAddsUp() {
        tank.pour(1);
        tank.pour(2);
        assertEquals(3, tank.level());
    }

    @Test
    void theRestSpills() {
        tank.pour(6);
        assertEquals(5, tank.level());
    }

    @Test
    void itCanBeEmptied() {
        tank.pour(4);
        tank.draw(4);
        assertEquals(0, tank.level());
    }

    @Test
    void anEmptyTankGivesNothing() {
        assertThrows(RuntimeException.class, () -> tank.draw(1));
    }
}
