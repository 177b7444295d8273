package fairmark.guest;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.*;

/** The library's executors on the virtual clock. Each task gets a thread of its own. */
public final class Pool extends AbstractExecutorService implements ScheduledExecutorService {

    private final List<Task<?>> tasks = new ArrayList<>();
    private boolean isShutdown;
    private boolean usesDaemons;

    /** Like the library's common pool, it does not keep a program alive. */
    static Pool forDaemons() {
        Pool pool = new Pool();
        pool.usesDaemons = true;
        return pool;
    }

    @Replaces(value = Executors.class, named = { "newSingleThreadExecutor", "newCachedThreadPool", "newVirtualThreadPerTaskExecutor" })
    public static ExecutorService plain() {
        return new Pool();
    }

    @Replaces(Executors.class)
    public static ExecutorService newFixedThreadPool(int size) {
        return new Pool();
    }

    @Replaces(Executors.class)
    public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
        return new Pool();
    }

    @Replaces(Executors.class)
    public static ScheduledExecutorService newScheduledThreadPool(int size) {
        return new Pool();
    }

    @Replaces(value = Executors.class, named = { "newSingleThreadExecutor", "newCachedThreadPool", "newThreadPerTaskExecutor" })
    public static ExecutorService plain(ThreadFactory factory) {
        return new Pool();
    }

    @Replaces(Executors.class)
    public static ExecutorService newFixedThreadPool(int size, ThreadFactory factory) {
        return new Pool();
    }

    @Replaces(Executors.class)
    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
        return new Pool();
    }

    @Replaces(Executors.class)
    public static ScheduledExecutorService newScheduledThreadPool(int size, ThreadFactory factory) {
        return new Pool();
    }

    /** Waiting for its result lets the other threads run. */
    static class Task<T> extends FutureTask<T> implements ScheduledFuture<T> {

        private long due;
        private long period;

        Task(Callable<T> work) {
            super(work);
        }

        @Override
        public void run() {
            if (period == 0) super.run();
            else while (runAndReset()) World.current.clock.sleep(period);
        }

        @Override
        public T get() throws InterruptedException, ExecutionException {
            if (!isDone()) Threads.await(Clock.FOREVER, this::isDone);
            return super.get();
        }

        @Override
        public T get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
            if (!isDone()) Threads.await(unit.toMillis(timeout), this::isDone);
            return super.get(0, unit);
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(due - Time.currentTimeMillis(), TimeUnit.MILLISECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            return Long.compare(getDelay(TimeUnit.SECONDS), other.getDelay(TimeUnit.SECONDS));
        }
    }

    @Override
    public <T> ScheduledFuture<T> schedule(Callable<T> work, long delay, TimeUnit unit) {
        return plan(work, unit.toMillis(delay), 0);
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable work, long delay, TimeUnit unit) {
        return schedule(Executors.callable(work), delay, unit);
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable work, long delay, long period, TimeUnit unit) {
        return plan(Executors.callable(work), unit.toMillis(delay), Math.max(1, unit.toMillis(period)));
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable work, long delay, long period, TimeUnit unit) {
        return scheduleAtFixedRate(work, delay, period, unit);
    }

    @Override
    public void execute(Runnable work) {
        plan(Executors.callable(work), 0, 0);
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Callable<T> work) {
        return new Task<>(work);
    }

    @Override
    protected <T> RunnableFuture<T> newTaskFor(Runnable work, T result) {
        return new Task<>(Executors.callable(work, result));
    }

    @Override
    public boolean isShutdown() {
        return isShutdown;
    }

    @Override
    public boolean isTerminated() {
        return isShutdown && tasks.stream().allMatch(Task::isDone);
    }

    @Override
    public void shutdown() {
        isShutdown = true;
        for (Task<?> task : tasks) {
            if (task.period > 0) task.cancel(false);
        }
    }

    @Override
    public List<Runnable> shutdownNow() {
        isShutdown = true;
        for (Task<?> task : tasks) task.cancel(false);
        return List.of();
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        Threads.await(unit.toMillis(timeout), this::isTerminated);
        return isTerminated();
    }

    private <T> Task<T> plan(Callable<T> work, long delay, long period) {
        if (isShutdown) throw new RejectedExecutionException("The executor has been shut down.");
        Task<T> task = new Task<>(work);
        task.due = Time.currentTimeMillis() + delay;
        task.period = period;
        tasks.add(task);
        World.current.clock.startLater(delay, usesDaemons, task);
        return task;
    }
}
