package fairmark.guest;

import java.util.concurrent.*;
import java.util.function.Supplier;

/** CompletableFuture on the virtual clock: its tasks take turns, and waiting for it lets them run. */
public class Promise<T> extends CompletableFuture<T> {

    @Replaces(value = CompletableFuture.class, named = "supplyAsync")
    public static <T> CompletableFuture<T> supplied(Supplier<T> work) {
        return new Promise<T>().completeAsync(work);
    }

    @Replaces(value = CompletableFuture.class, named = "supplyAsync")
    public static <T> CompletableFuture<T> supplied(Supplier<T> work, Executor executor) {
        return new Promise<T>().completeAsync(work, executor);
    }

    @Replaces(value = CompletableFuture.class, named = "runAsync")
    public static CompletableFuture<Void> ran(Runnable work) {
        return completed(null).thenRunAsync(work);
    }

    @Replaces(value = CompletableFuture.class, named = "runAsync")
    public static CompletableFuture<Void> ran(Runnable work, Executor executor) {
        return completed(null).thenRunAsync(work, executor);
    }

    @Replaces(value = CompletableFuture.class, named = "completedFuture")
    public static <T> CompletableFuture<T> completed(T value) {
        Promise<T> promise = new Promise<>();
        promise.complete(value);
        return promise;
    }

    @Replaces(value = CompletableFuture.class, named = "allOf")
    public static CompletableFuture<Void> all(CompletableFuture<?>... futures) {
        return completed(null).thenCompose(none -> allOf(futures));
    }

    @Replaces(value = CompletableFuture.class, named = "anyOf")
    public static CompletableFuture<Object> any(CompletableFuture<?>... futures) {
        return completed(null).thenCompose(none -> anyOf(futures));
    }

    @Replaces(value = CompletableFuture.class, named = "delayedExecutor")
    public static Executor delayed(long delay, TimeUnit unit) {
        return work -> Pool.forDaemons().schedule(work, delay, unit);
    }

    @Override
    public <U> CompletableFuture<U> newIncompleteFuture() {
        return new Promise<>();
    }

    @Override
    public Executor defaultExecutor() {
        return Pool.forDaemons();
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
    public T join() {
        if (!isDone()) World.current.clock.await(Clock.FOREVER, this::isDone);
        return super.join();
    }
}
