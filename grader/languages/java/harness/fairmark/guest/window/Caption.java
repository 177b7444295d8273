package fairmark.guest.window;

import java.awt.*;
import java.util.function.Consumer;
import javax.swing.*;
import javax.swing.plaf.ComponentUI;
import javax.swing.plaf.basic.BasicButtonUI;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.plaf.basic.BasicLabelUI;

/** The icon and the text of a label or a button, side by side, measured and written in {@link Lettering}. */
public record Caption(Container owner, Icon icon, String text, int alignment) {

    public Caption {
        if (text == null) text = "";
        if (BasicHTML.isHTMLString(text)) text = text.replaceAll("<[^>]*>", "");
    }

    Dimension size() {
        Lettering metrics = new Lettering(owner.getFont());
        Insets insets = owner.getInsets();
        int height = Math.max(icon == null ? 0 : icon.getIconHeight(), text.isEmpty() ? 0 : metrics.getHeight());
        return new Dimension(
            iconWidth() + metrics.stringWidth(text) + insets.left + insets.right,
            height + insets.top + insets.bottom
        );
    }

    void paint(Graphics graphics, Consumer<Rectangle> iconPainter) {
        int spare = owner.getWidth() - size().width;
        int left = owner.getInsets().left + switch (alignment) {
            case SwingConstants.CENTER -> spare / 2;
            case SwingConstants.RIGHT, SwingConstants.TRAILING -> spare;
            default -> 0;
        };
        if (icon != null) {
            int height = icon.getIconHeight();
            iconPainter.accept(new Rectangle(left, (owner.getHeight() - height) / 2, iconWidth(), height));
        }
        if (text.isEmpty()) return;
        graphics.setColor(owner.getForeground());
        graphics.setFont(owner.getFont());
        Lettering.write(graphics, text, left + iconWidth(), owner.getHeight() / 2 + owner.getFont().getSize() / 3);
    }

    private int iconWidth() {
        return icon == null ? 0 : icon.getIconWidth();
    }

    public static final class OfLabel extends BasicLabelUI {
        public static ComponentUI createUI(JComponent label) {
            return new OfLabel();
        }

        @Override
        public void paint(Graphics graphics, JComponent label) {
            Caption caption = captionOf((JLabel) label);
            caption.paint(graphics, box -> caption.icon.paintIcon(label, graphics, box.x, box.y));
        }

        @Override
        public Dimension getPreferredSize(JComponent label) {
            return captionOf((JLabel) label).size();
        }

        private static Caption captionOf(JLabel label) {
            Icon icon = label.isEnabled() ? label.getIcon() : label.getDisabledIcon();
            return new Caption(label, icon, label.getText(), label.getHorizontalAlignment());
        }
    }

    public static final class OfButton extends BasicButtonUI {
        public static ComponentUI createUI(JComponent button) {
            return new OfButton();
        }

        @Override
        public void paint(Graphics graphics, JComponent button) {
            captionOf((AbstractButton) button).paint(graphics, box -> paintIcon(graphics, button, box));
        }

        @Override
        public Dimension getPreferredSize(JComponent button) {
            return captionOf((AbstractButton) button).size();
        }

        private static Caption captionOf(AbstractButton button) {
            return new Caption(button, button.getIcon(), button.getText(), button.getHorizontalAlignment());
        }
    }
}
