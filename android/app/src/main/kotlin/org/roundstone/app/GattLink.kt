package org.roundstone.app

import android.annotation.SuppressLint
import android.bluetooth.BluetoothAdapter
import android.bluetooth.BluetoothDevice
import android.bluetooth.BluetoothGatt
import android.bluetooth.BluetoothGattCallback
import android.bluetooth.BluetoothGattCharacteristic
import android.bluetooth.BluetoothGattCharacteristic.WRITE_TYPE_DEFAULT
import android.bluetooth.BluetoothGattDescriptor
import android.bluetooth.BluetoothGattDescriptor.ENABLE_NOTIFICATION_VALUE
import android.bluetooth.BluetoothProfile
import android.bluetooth.BluetoothStatusCodes
import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.os.Build.VERSION.SDK_INT
import android.os.Build.VERSION_CODES.TIRAMISU
import android.os.Handler
import android.os.Looper
import androidx.core.content.ContextCompat
import androidx.core.content.IntentCompat
import org.roundstone.core.RadioFault
import org.roundstone.core.RadioReport
import java.util.UUID

internal val NotificationsDescriptor: UUID = UUID.fromString("00002902-0000-1000-8000-00805f9b34fb")

/** The statuses with which Android reports that the other end does not have the bond's key. */
private val KeyStatuses = setOf(5, 6, 15, 61, 137)

/** `BluetoothDevice.ACTION_KEY_MISSING`, with which Android 16 says the same. */
private const val KEY_MISSING = "android.bluetooth.device.action.KEY_MISSING"

/** One connection to a stone. [Radio] has checked the permission, and catches its withdrawal. */
@SuppressLint("MissingPermission")
internal class GattLink(
    private val context: Context,
    private val device: BluetoothDevice,
    private val service: String,
    private val report: (RadioReport) -> Unit,
) {
    private val main = Handler(Looper.getMainLooper())
    private var gatt: BluetoothGatt? = null
    private var pending: UInt? = null
    private var afterBonding: (() -> Unit)? = null

    fun connect(id: UInt) {
        pending = id
        gatt = device.connectGatt(context, false, Callback(), BluetoothDevice.TRANSPORT_LE)
        if (gatt == null) return finish(RadioFault.OTHER)
        val changes = IntentFilter(BluetoothDevice.ACTION_BOND_STATE_CHANGED)
        changes.addAction(BluetoothAdapter.ACTION_STATE_CHANGED)
        changes.addAction(KEY_MISSING)
        // They come from the Bluetooth process, and only the system may send them.
        ContextCompat.registerReceiver(context, watcher, changes, ContextCompat.RECEIVER_EXPORTED)
    }

    fun secure(id: UInt, characteristic: String, pair: Boolean) {
        val read = { operate(id, characteristic) { readCharacteristic(it) } }
        pending = id
        when {
            device.bondState == BluetoothDevice.BOND_BONDED -> read()
            pair && (device.bondState == BluetoothDevice.BOND_BONDING || device.createBond()) -> afterBonding = read
            else -> finish(RadioFault.NOT_BONDED)
        }
    }

    @Suppress("DEPRECATION")
    fun subscribe(id: UInt, characteristic: String) = operate(id, characteristic) {
        val descriptor = it.getDescriptor(NotificationsDescriptor)
        when {
            descriptor == null || !setCharacteristicNotification(it, true) -> false

            SDK_INT >= TIRAMISU -> writeDescriptor(descriptor, ENABLE_NOTIFICATION_VALUE) ==
                BluetoothStatusCodes.SUCCESS

            else -> descriptor.setValue(ENABLE_NOTIFICATION_VALUE) && writeDescriptor(descriptor)
        }
    }

    @Suppress("DEPRECATION")
    fun write(id: UInt, characteristic: String, bytes: ByteArray) = operate(id, characteristic) {
        if (SDK_INT >= TIRAMISU) {
            writeCharacteristic(it, bytes, WRITE_TYPE_DEFAULT) == BluetoothStatusCodes.SUCCESS
        } else {
            it.writeType = WRITE_TYPE_DEFAULT
            it.setValue(bytes) && writeCharacteristic(it)
        }
    }

    /** A GATT client that is not closed makes later connections fail with status 133. */
    fun close() {
        val open = gatt ?: return
        gatt = null
        context.unregisterReceiver(watcher)
        open.disconnect()
        open.close()
    }

    private fun operate(id: UInt, uuid: String, start: BluetoothGatt.(BluetoothGattCharacteristic) -> Boolean) {
        pending = id
        val characteristic = gatt?.getService(UUID.fromString(service))?.getCharacteristic(UUID.fromString(uuid))
        if (characteristic == null) return finish(RadioFault.NO_SERVICE)
        if (gatt?.start(characteristic) != true) finish(RadioFault.OTHER)
    }

    private fun finish(fault: RadioFault?) {
        val id = pending ?: return
        pending = null
        report(if (fault == null) RadioReport.Done(id) else RadioReport.Failed(id, fault))
    }

    private fun faultOf(status: Int) = when {
        status == BluetoothGatt.GATT_SUCCESS -> null
        status !in KeyStatuses -> RadioFault.OTHER
        device.bondState == BluetoothDevice.BOND_BONDED -> RadioFault.KEY_REJECTED
        else -> RadioFault.NOT_BONDED
    }

    private fun drop(fault: RadioFault) {
        close()
        report(RadioReport.Dropped(fault))
    }

    /** Android calls back on threads of its own, and may still do so after [close]. */
    private fun later(handle: (BluetoothGatt) -> Unit) {
        main.post { gatt?.let(handle) }
    }

    private val watcher = object : BroadcastReceiver() {
        override fun onReceive(context: Context, intent: Intent) = later {
            val about = IntentCompat.getParcelableExtra(intent, BluetoothDevice.EXTRA_DEVICE, device.javaClass)
            when {
                intent.getIntExtra(
                    BluetoothAdapter.EXTRA_STATE,
                    -1,
                ) == BluetoothAdapter.STATE_OFF -> drop(RadioFault.OFF)

                about?.address != device.address -> Unit

                intent.action == KEY_MISSING -> drop(RadioFault.KEY_REJECTED)

                else -> bondChanged(intent.getIntExtra(BluetoothDevice.EXTRA_BOND_STATE, -1))
            }
        }
    }

    private fun bondChanged(state: Int) {
        val read = afterBonding?.takeIf { state != BluetoothDevice.BOND_BONDING } ?: return
        afterBonding = null
        if (state == BluetoothDevice.BOND_BONDED) read() else finish(RadioFault.NOT_BONDED)
    }

    /** Android 13 and later call the forms that carry a value, and earlier ones those that do not. */
    @Suppress("DEPRECATION", "OVERRIDE_DEPRECATION")
    private inner class Callback : BluetoothGattCallback() {
        override fun onConnectionStateChange(gatt: BluetoothGatt, status: Int, newState: Int) = later {
            val connected = status == BluetoothGatt.GATT_SUCCESS && newState == BluetoothProfile.STATE_CONNECTED
            if (!connected || !it.discoverServices()) drop(faultOf(status) ?: RadioFault.OTHER)
        }

        override fun onServicesDiscovered(gatt: BluetoothGatt, status: Int) = later {
            val missing = it.getService(UUID.fromString(service)) == null
            finish(faultOf(status) ?: RadioFault.NO_SERVICE.takeIf { missing })
        }

        override fun onCharacteristicRead(gatt: BluetoothGatt, read: BluetoothGattCharacteristic, status: Int) =
            answered(status)

        override fun onCharacteristicRead(
            gatt: BluetoothGatt,
            read: BluetoothGattCharacteristic,
            value: ByteArray,
            status: Int,
        ) = answered(status)

        override fun onCharacteristicWrite(gatt: BluetoothGatt, written: BluetoothGattCharacteristic, status: Int) =
            answered(status)

        override fun onDescriptorWrite(gatt: BluetoothGatt, written: BluetoothGattDescriptor, status: Int) =
            answered(status)

        override fun onCharacteristicChanged(gatt: BluetoothGatt, changed: BluetoothGattCharacteristic) =
            received(changed.value)

        override fun onCharacteristicChanged(
            gatt: BluetoothGatt,
            changed: BluetoothGattCharacteristic,
            value: ByteArray,
        ) = received(value)

        private fun answered(status: Int) = later { finish(faultOf(status)) }

        private fun received(bytes: ByteArray) = later { report(RadioReport.Received(bytes)) }
    }
}
