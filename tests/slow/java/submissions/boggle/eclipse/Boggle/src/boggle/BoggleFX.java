package boggle;

import javafx.application.Application;
import javafx.stage.Stage;

public class BoggleFX extends Application {
    public void start(Stage stage) {
        stage.show();
    }
}
