package fairmark.guest.window;

import java.awt.event.ActionListener;

/** Stands in for AWT's Button, Label and TextField. It takes no room, and no one presses it. */
public class Control extends Panel {
    private String text;
    private String command;

    public Control() { this(""); }
    public Control(int columns) { this(""); }
    public Control(String text) { this.text = text; }
    public Control(String text, int alignmentOrColumns) { this(text); }

    public String getText() { return text; }
    public void setText(String text) { this.text = text; }
    public String getLabel() { return text; }
    public void setLabel(String label) { text = label; }
    public String getActionCommand() { return command == null ? text : command; }
    public void setActionCommand(String command) { this.command = command; }
    public void setAlignment(int alignment) {}
    public void setEditable(boolean isEditable) {}
    public void addActionListener(ActionListener listener) {}
}
