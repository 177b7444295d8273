package fairmark.guest.window;

import java.awt.AWTEventMulticaster;
import java.awt.Color;
import java.awt.Event;
import java.awt.Graphics;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import javax.swing.SwingConstants;

/** Stands in for AWT's Label and TextField. It asks for no room, and shows its text in any that it is given. */
public class Control extends Panel {
    private String text;
    private String command;
    ActionListener listeners;

    public Control() { this(""); }
    public Control(int columns) { this(""); }
    public Control(String text) { this.text = text; }
    public Control(String text, int alignmentOrColumns) { this(text); }

    public String getText() { return text; }
    public void setText(String text) { this.text = text; repaint(); }
    public String getLabel() { return text; }
    public void setLabel(String label) { setText(label); }
    public String getActionCommand() { return command == null ? text : command; }
    public void setActionCommand(String command) { this.command = command; }
    public void setAlignment(int alignment) {}
    public void setEditable(boolean isEditable) {}
    public void addActionListener(ActionListener added) { listeners = AWTEventMulticaster.add(listeners, added); }
    public void removeActionListener(ActionListener gone) { listeners = AWTEventMulticaster.remove(listeners, gone); }

    @Override public void setBackground(Color colour) { super.setBackground(colour); repaint(); }
    @Override public void setForeground(Color colour) { super.setForeground(colour); repaint(); }

    @Override
    public void paint(Graphics graphics) {
        new Caption(this, null, text, SwingConstants.CENTER).paint(graphics, box -> {});
    }

    /** Stands in for AWT's Button. */
    public static class Button extends Control {
        public Button() {}
        public Button(String label) { super(label); }

        /** Without a listener, AWT offers the event to the `action` method of each container in turn. */
        @SuppressWarnings("deprecation")
        void press() {
            if (!isEnabled()) return;
            if (listeners == null) postEvent(new Event(this, Event.ACTION_EVENT, getLabel()));
            else listeners.actionPerformed(new ActionEvent(this, ActionEvent.ACTION_PERFORMED, getActionCommand()));
        }
    }
}
