package csi213.adt;

public class StackException extends Exception {}
