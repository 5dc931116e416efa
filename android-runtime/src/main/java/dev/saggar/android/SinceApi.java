package dev.saggar.android;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Exempts a method from the check against API 24. Its callers test the device's level. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
@interface SinceApi {
  int value();
}
