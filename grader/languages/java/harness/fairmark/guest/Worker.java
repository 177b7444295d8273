package fairmark.guest;

import java.util.List;
import java.util.concurrent.ExecutionException;

/** javax.swing.SwingWorker on the virtual clock. */
public abstract class Worker<T, V> implements Runnable {
    private final Pool.Task<T> task = new Pool.Task<>(this::doInBackground);

    protected abstract T doInBackground() throws Exception;

    protected void process(List<V> chunks) {}

    protected void done() {}

    public final void execute() {
        Strand.launch(new Thread(this));
    }

    @Override
    public final void run() {
        task.run();
        World.current.clock.later(0, this::done);
    }

    @SafeVarargs
    protected final void publish(V... chunks) {
        World.current.clock.later(0, () -> process(List.of(chunks)));
    }

    public final T get() throws InterruptedException, ExecutionException { return task.get(); }
    public final boolean cancel(boolean mayInterrupt) { return task.cancel(false); }
    public final boolean isCancelled() { return task.isCancelled(); }
    public final boolean isDone() { return task.isDone(); }
}
